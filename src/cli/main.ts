import { Command, CommanderError } from 'commander';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS, didYouMeanCommand, PLAY, type CommandEntry } from './commands.js';
import { reportFailure } from './failure.js';
import type { Flags } from './flags.js';
import { printableLines } from '../terminal/output.js';
import { packageRoot } from '../node/package-root.js';

function declare(command: Command, entry: CommandEntry): void {
  for (const flag of entry.flags()) command.addOption(flag);
  command
    .description(entry.summary)
    .addHelpText('after', `\nExamples:\n${entry.examples.map((example) => `  ${example}`).join('\n')}`)
    .action(async () => {
      const { run } = await entry.load();
      await run(command.args, command.opts<Flags>());
    });
}

/** Commander only counts the words that it has no place for. */
function withCure(message: string): string {
  if (!message.includes('too many arguments')) return message;
  const meant = didYouMeanCommand(process.argv[2] ?? '');
  return `${message}${meant ?? 'Part names with commas, as in --players Ann,Bo, and put a text with spaces in quotes.'}\n`;
}

async function main(): Promise<void> {
  const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string };
  const program = new Command('play')
    .version(version)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .showHelpAfterError('Add --help to see the commands and their flags.')
    .configureOutput({ outputError: (message, write) => write(printableLines(withCure(message))) });
  declare(program.argument(PLAY.usage), PLAY);
  for (const entry of COMMANDS) declare(program.command(entry.usage), entry);
  program.hook('preSubcommand', (_program, command) => {
    // Commander would take these as the flags of playing, and the command would never see them.
    const early = program.options.find((flag) => program.getOptionValueSource(flag.attributeName()) === 'cli');
    if (early)
      program.error(`error: write ${early.long} after the command, as in: play ${command.name()} … ${early.long}`);
  });
  await program.parseAsync();
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

main().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else reportFailure(error);
});
