import { isJsonText } from '../file/format/rewrite.js';
import { download } from '../web/download.js';

export const formatOf = (text: string): 'json' | 'yaml' => (isJsonText(text) ? 'json' : 'yaml');

export function downloadGame(stem: string, text: string): void {
  const format = formatOf(text);
  download(`${stem}.${format}`, `application/${format}`, text);
}
