const en = {
  usage: `Keepsake’s companion makes your memories available to Claude Code, Claude Desktop and other MCP clients.

  install                 Install, repair or update the companion
    --extension-id ID     Keepsake’s id in a Chromium-family browser. The library’s Companion page shows it
    --claude-code         Add it to Claude Code without asking
    --claude-desktop      Add it to Claude Desktop without asking
    --user-data-dir DIR   Also register with a browser that is started with this folder
  doctor                  Check for problems
  uninstall               Remove the companion. Your memories stay in the browser
  mcp [--client NAME]     Run the MCP server (started by a client)`,
  unknownCommand: (words: string): string => (words ? `Unknown command “${words}”.` : 'No command given.'),
  badId: (id: string): string =>
    `“${id}” is not an extension id. Copy the command from the Companion page of Keepsake’s library.`,
  noFolder: (path: string): string => `Folder not found: ${path}`,
  installed: (folder: string): string => `The companion is installed in ${folder}.`,
  registered: (browser: string): string => `Registered with ${browser}.`,
  needsId: (browser: string): string =>
    `To use it with ${browser}, run the command on the Companion page of Keepsake’s library in that browser. It includes the extension id.`,
  noBrowser:
    'The companion is not registered with any browser. Start your browser once, and run the command on the Companion page of Keepsake’s library.',
  sandboxed: (path: string): string => `A browser from Snap or Flatpak (${path}) cannot use the companion.`,
  offer: (app: string): string => `Add Keepsake to ${app}?`,
  added: (app: string): string => `Added to ${app}. Restart it if it is running.`,
  has: (app: string): string => `Added to ${app}.`,
  notAdded: (app: string, id: string): string => `Not added to ${app}. To add it, run install --${id}.`,
  taken: (place: string): string => `${place} is already in use, so it was not changed.`,
  notReplaced: (place: string): string =>
    `${place} is not what the companion wrote, so it was not replaced. To replace it, delete it and run install again.`,
  notSettings: (path: string): string =>
    `${path} is not a valid UTF-8 JSON settings file, so it was not changed. Fix it and run this command again.`,
  next: (command: string): string =>
    `Now turn on the switch on the Companion page of Keepsake’s library. If it does not connect, run: ${command} doctor`,
  uninstalled: 'The companion was removed. Your memories are still in the browser.',
  uninstallAgain: 'Fix the problems above and run uninstall again.',
  kept: (place: string): string => `${place} is not what the companion wrote, so it was kept.`,
  keptFolder: (folder: string): string => `${folder} contains files that the companion did not create, so it was kept.`,
  notInstalled: 'The companion is not installed. Run the command on the Companion page of Keepsake’s library.',
  doesNotStart: 'The installed command does not start. Node may have been moved or removed. Run install again.',
  otherVersion: (installed: string, own: string): string =>
    `Version ${installed} is installed, and this is ${own}. Run install to replace it.`,
  notPrivate: (folder: string): string => `Other users can access ${folder}. Run install again.`,
  notRegistered: (browser: string): string =>
    `The registration with ${browser} is missing or has been changed. Run install again.`,
  outdated: (app: string): string => `The entry in ${app} is out of date or has been changed. Run install again.`,
  notConnected:
    'No browser is connected. Open the browser, and turn on the switch on the Companion page of Keepsake’s library. ' +
    'If it is on, run the command shown there again: the extension’s id may have changed.',
  connected: (browser: string): string => `${browser} is connected.`,
  states: {
    'not-set-up': (browser: string): string =>
      `${browser} is connected, but Keepsake is not set up there. Open its welcome page.`,
    locked: (browser: string): string =>
      `${browser} is connected, but Keepsake is locked there. Unlock it in its popup.`,
    paused: (browser: string): string =>
      `${browser} is connected, but Keepsake is paused there. Resume it in its popup.`,
  },
  allowed: (app: string, browser: string): string => `${app} is allowed in ${browser}.`,
  notAllowed: (app: string): string =>
    `${app} is not allowed yet. Ask it to recall something, then allow it on the Companion page of Keepsake’s library.`,
};

const zh: typeof en = {
  usage: `Keepsake 伴侣程序把你的记忆带到 Claude Code、Claude Desktop 和其他 MCP 客户端。

  install                 安装、修复或更新
    --extension-id ID     Keepsake 在 Chromium 系浏览器中的 ID，见记忆库的“伴侣程序”页
    --claude-code         直接添加到 Claude Code，不再询问
    --claude-desktop      直接添加到 Claude Desktop，不再询问
    --user-data-dir DIR   同时注册到用这个文件夹启动的浏览器
  doctor                  检查问题
  uninstall               卸载。记忆仍保留在浏览器中
  mcp [--client NAME]     MCP 服务器，由客户端启动`,
  unknownCommand: (words) => (words ? `没有“${words}”这个命令。` : '请指定一个命令。'),
  badId: (id) => `“${id}”不是扩展 ID。请从 Keepsake 记忆库的“伴侣程序”页复制命令。`,
  noFolder: (path) => `文件夹 ${path} 不存在。`,
  installed: (folder) => `伴侣程序已安装在 ${folder}。`,
  registered: (browser) => `已注册到 ${browser}。`,
  needsId: (browser) =>
    `要在 ${browser} 中使用，请运行该浏览器里 Keepsake 记忆库“伴侣程序”页上的命令，其中带有扩展 ID。`,
  noBrowser: '尚未注册到任何浏览器。请先启动一次浏览器，再运行 Keepsake 记忆库“伴侣程序”页上的命令。',
  sandboxed: (path) => `通过 Snap 或 Flatpak 安装的浏览器（${path}）无法使用伴侣程序。`,
  offer: (app) => `要把 Keepsake 添加到 ${app} 吗？`,
  added: (app) => `已添加到 ${app}。如果它正在运行，请重新启动。`,
  has: (app) => `已添加到 ${app}。`,
  notAdded: (app, id) => `未添加到 ${app}。如需添加，请运行 install --${id}。`,
  taken: (place) => `${place} 已有其他内容，未作改动。`,
  notReplaced: (place) => `${place} 不是伴侣程序写入的内容，因此未被替换。如需替换，请先删除它，再重新运行 install。`,
  notSettings: (path) => `${path} 不是有效的 UTF-8 JSON 设置文件，未作改动。请修复后重新运行。`,
  next: (command) => `现在请在 Keepsake 记忆库的“伴侣程序”页打开开关。如果连不上，请运行：${command} doctor`,
  uninstalled: '伴侣程序已卸载。你的记忆仍在浏览器中。',
  uninstallAgain: '请解决上述问题后再次运行 uninstall。',
  kept: (place) => `${place} 不是伴侣程序写入的内容，因此予以保留。`,
  keptFolder: (folder) => `${folder} 中有不是伴侣程序创建的文件，因此予以保留。`,
  notInstalled: '伴侣程序尚未安装。请运行 Keepsake 记忆库“伴侣程序”页上的命令。',
  doesNotStart: '已安装的命令无法启动，可能是 Node 被移动或删除了。请重新运行 install。',
  otherVersion: (installed, own) => `已安装的版本是 ${installed}，当前运行的是 ${own}。运行 install 即可替换。`,
  notPrivate: (folder) => `其他用户可以查看 ${folder}。请重新运行 install。`,
  notRegistered: (browser) => `${browser} 中的注册信息缺失或被改动。请重新运行 install。`,
  outdated: (app) => `${app} 中的配置已过时或被改动。请重新运行 install。`,
  notConnected:
    '没有已连接的浏览器。请打开浏览器，并在 Keepsake 记忆库的“伴侣程序”页打开开关。' +
    '如果开关已打开，请重新运行该页上的命令：扩展 ID 可能变了。',
  connected: (browser) => `${browser} 已连接。`,
  states: {
    'not-set-up': (browser) => `${browser} 已连接，但其中的 Keepsake 尚未设置。请打开它的欢迎页。`,
    locked: (browser) => `${browser} 已连接，但其中的 Keepsake 已锁定。请在弹窗中解锁。`,
    paused: (browser) => `${browser} 已连接，但其中的 Keepsake 已暂停。请在弹窗中恢复。`,
  },
  allowed: (app, browser) => `${app} 已在 ${browser} 中获得允许。`,
  notAllowed: (app) => `${app} 尚未获得允许。请先让它回忆一件事，再到 Keepsake 记忆库的“伴侣程序”页允许它。`,
};

/** The wording in the terminal's language. */
export const wording = Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? zh : en;
