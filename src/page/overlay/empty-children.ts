import { options } from 'preact';

/**
 * Makes `{text && <p />}` hold its place while the text is empty, as `false` does. Otherwise Preact gives the new
 * element a later sibling's node and builds that sibling again, which loses its focus and a click that is under way.
 */
export function keepEmptyChildPositions(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { children } = vnode.props;
    if (Array.isArray(children) && children.includes(''))
      vnode.props.children = children.map((child) => (child === '' ? null : child));
    next?.(vnode);
  };
}
