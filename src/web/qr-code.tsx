import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

/** Scanners need so many empty squares round a code. */
const BORDER = 4;

export function QrCode({ url, label }: { readonly url: string; readonly label: string }): JSX.Element {
  const { side, path } = useMemo(() => {
    const code = generate(url);
    return { side: code.size + 2 * BORDER, path: toSvgPath(code) };
  }, [url]);
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`${-BORDER} ${-BORDER} ${side} ${side}`}>
      <path d={path} />
    </svg>
  );
}
