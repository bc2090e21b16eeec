import { translated } from '../language';

export const welcomeWording = translated(
  {
    step: (number: number, of: number): string => `Step ${number} of ${of}`,
    otherLanguage: '中文',
    restoreBySync: 'Used Keepsake before, or in another browser? Restore your memories with a sync code',

    title: 'Tell Claude once',
    lead: 'Keepsake remembers what you say about yourself and your work on claude.ai, and brings it up in later chats when it helps.',
    promises: {
      stays: {
        title: 'What stays on this device',
        text: 'The text of the chats you open, and the memories made from them. There is no Keepsake account or server, and incognito chats are not read.',
      },
      sent: {
        title: 'What is sent',
        text: 'When a memory would help, it is sent to claude.ai as part of your message. It is shown above the message box first, where you can leave it out.',
      },
      yours: {
        title: 'What you control',
        text: 'See, change or forget any memory, or pause at any time. Removing Keepsake from the browser erases them all.',
      },
    },
    preset: 'How should it work?',
    presets: {
      everyday: { title: 'Everyday', text: 'Saves and sends memories automatically, and shows you each time.' },
      careful: { title: 'Careful', text: 'Asks before saving sensitive information, and before sending anything.' },
    },
    agree: 'Agree and continue',
    beforeConsent: 'Nothing is read until you agree.',

    aboutTitle: 'A few things about you',
    aboutLead: 'Complete any of these sentences to get started. Keepsake learns the rest as you chat.',
    starters: {
      food: {
        opening: 'I don’t eat',
        example: 'meat',
        messages: ['What should I cook for dinner tonight?', 'Plan a week of meals without what I don’t eat'],
      },
      home: {
        opening: 'I live in',
        example: 'Lisbon',
        messages: ['Where could I go for a day trip this weekend?', 'What is there to do near where I live?'],
      },
      work: {
        opening: 'I work as',
        example: 'a nurse',
        messages: ['Help me write a short bio for my CV', 'Describe my work in one line'],
      },
      answers: {
        opening: 'I like answers that are',
        example: 'short and direct',
        messages: ['How do tides work?', 'Explain tides in the kind of answers that I like'],
      },
    },
    next: 'Continue',
    skip: 'Skip',

    practiceTitle: 'See how it looks',
    practiceLead:
      'As you type, a chip above the message box shows which memories will be sent. Click it to see why, or to leave one out.',
    practice: 'Practice message',
    practiceHint: 'This is only practice: nothing is sent or saved.',
    looking: 'Searching your memories…',
    nothingSent: 'No memory would help here, so no chip appears. Most messages need none.',
    received: 'What Claude would receive',
    toolbar: 'Pin Keepsake to the browser’s toolbar to see your memories in one click.',
    library: 'Open the library',
  },
  {
    step: (number, of) => `第 ${number} 步，共 ${of} 步`,
    otherLanguage: 'English',
    restoreBySync: '以前或在其他浏览器里用过 Keepsake？用同步码取回记忆',

    title: '跟 Claude 说一次就够了',
    lead: 'Keepsake 会记住你在 claude.ai 上聊到的生活和工作，在之后的对话里适时带上。',
    promises: {
      stays: {
        title: '哪些留在这台设备上',
        text: '你打开过的对话文字，以及从中整理出的记忆。Keepsake 没有账号，也没有服务器，并且不会读取无痕对话。',
      },
      sent: {
        title: '哪些会被发送',
        text: '某条记忆有帮助时，它会作为消息的一部分发送给 claude.ai。这些记忆会显示在输入框上方，你可以选择不附带。',
      },
      yours: {
        title: '一切由你掌控',
        text: '随时查看、修改或忘掉任何记忆，也可以随时暂停。从浏览器中移除 Keepsake 会清除全部记忆。',
      },
    },
    preset: '你希望它怎样工作？',
    presets: {
      everyday: { title: '日常', text: '自动记住并附带，每次都让你看到。' },
      careful: { title: '谨慎', text: '保存敏感内容前、发送任何记忆前，都先问你。' },
    },
    agree: '同意并继续',
    beforeConsent: '在你同意之前，不会读取任何内容。',

    aboutTitle: '简单介绍一下自己',
    aboutLead: '挑几句补完，让 Keepsake 先对你有所了解。其余的，它会在聊天中慢慢记住。',
    starters: {
      food: {
        opening: '我不吃',
        example: '香菜',
        messages: ['今天晚饭做点什么好？', '帮我点几个菜，避开我不吃的东西'],
      },
      home: {
        opening: '我住在',
        example: '杭州',
        messages: ['这个周末附近有什么好去处？', '我住的城市有什么好玩的地方？'],
      },
      work: {
        opening: '我的职业是',
        example: '护士',
        messages: ['帮我写一段简历里的自我介绍', '用一句话介绍我的职业'],
      },
      answers: {
        opening: '我希望回答',
        example: '简短直接',
        messages: ['潮汐是怎么形成的？', '按我希望的回答方式讲讲潮汐'],
      },
    },
    next: '继续',
    skip: '跳过',

    practiceTitle: '看看实际效果',
    practiceLead: '输入框上方的提示条会显示将要附带的记忆，点开可查看原因或去掉某一条。',
    practice: '练习消息',
    practiceHint: '这只是练习，不会发送或保存任何内容。',
    looking: '正在查找你的记忆…',
    nothingSent: '这条消息用不上任何记忆，所以不会出现提示条。大多数消息都是这样。',
    received: 'Claude 会收到的内容',
    toolbar: '把 Keepsake 固定到浏览器工具栏，点一下就能查看记忆。',
    library: '打开记忆库',
  },
);
