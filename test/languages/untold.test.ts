import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play, scratchFolder } from '../support/cli.js';

const GAME = 'name: G\nboard: { length: 9 }\nrules: { again: roll % 2 == 0 }\non: { land: { goto: most(position) } }';

test.each(['rules', 'print --html out.html --force', 'export --html out.html --force'])(
  '%s counts the untold rules',
  (command) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'g.yaml'), GAME);
    const run = (...more) => play([...command.split(' '), ...more], { cwd });
    const { status, stderr } = run('g.yaml', '--lang', 'fr');
    expect(status).toBe(0);
    expect(stderr).toMatch(
      /^warning: 2 rules are untold in the language "fr": .* check g.yaml --lang fr lists them.$/m,
    );
    expect(run('g.yaml').stderr).not.toContain('untold');
    expect(run('classic', '--lang', 'fr').stderr).not.toContain('untold');
  },
);
