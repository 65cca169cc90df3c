// Whose the keyboard is. A table that is a page's own takes it whenever nothing else has the focus. One that is a guest
// in somebody's page lies in a shadow root, and takes it only from the time that it is pressed or tabbed into, until
// something else is.

const inUse = new WeakSet<Node>();

export const isGuest = (node: Node): boolean => node.getRootNode() instanceof ShadowRoot;

/** Follows whether this guest was the last thing used, as the focus is lost with each button that it removes. */
export function followUse(root: ShadowRoot, signal: AbortSignal): void {
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, () => inUse.delete(root), { capture: true, signal });
    root.addEventListener(type, () => inUse.add(root), { capture: true, signal });
  }
}

/** Whether nothing has the focus, and the table that holds this node may take it. */
export function isFocusFree(node: Node): boolean {
  return document.activeElement === document.body && (!isGuest(node) || inUse.has(node.getRootNode()));
}

/** The document or shadow root in which a node is to look for others. */
export const rootOf = (node: Node): Document | ShadowRoot => node.getRootNode() as Document | ShadowRoot;

/** Shows a dialog over the whole page or, in a guest, over its table alone. Gives the function that closes it. */
export function showDialog(dialog: HTMLDialogElement): () => void {
  const opener = rootOf(dialog).activeElement as HTMLElement | null;
  const covered: Element[] = [];
  if (isGuest(dialog)) {
    for (let inner: Element = dialog; inner.parentElement; inner = inner.parentElement)
      covered.push(...[...inner.parentElement.children].filter((each) => each !== inner && !each.matches('[inert]')));
    dialog.addEventListener('keydown', ({ key }) => key === 'Escape' && dialog.dispatchEvent(new Event('cancel')));
    dialog.show();
  } else dialog.showModal();
  for (const each of covered) each.setAttribute('inert', '');
  return () => {
    for (const each of covered) each.removeAttribute('inert');
    dialog.close();
    opener?.focus();
  };
}
