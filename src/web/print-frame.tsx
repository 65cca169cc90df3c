// What is printed has a document of its own, so that its styles and the table's never meet.

import type { JSX, RefObject } from 'preact';

type Frame = RefObject<HTMLIFrameElement | null>;

export function PrintFrame({ frame, title }: { readonly frame: Frame; readonly title: string }): JSX.Element {
  return (
    <iframe
      ref={frame}
      title={title}
      tabIndex={-1}
      aria-hidden="true"
      style="position:absolute;width:0;height:0;border:0"
    />
  );
}

export function printIn({ current }: Frame, html: string): void {
  current!.onload = () => current!.contentWindow!.print();
  current!.srcdoc = html;
}
