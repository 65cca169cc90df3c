import { Command, CommanderError } from 'commander';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS, didYouMeanCommand, PLAY, type CommandEntry, type CommandName } from './commands.js';
import { reportFailure } from './failure.js';
import type { Flags, RunCommand } from './flags.js';
import { programName } from './shell.js';
import { printableLines } from '../base/printable.js';
import { packageRoot } from '../node/package-root.js';

/** Loaded only when it runs, so that no command waits for another's code. */
const LOAD: Record<CommandName, () => Promise<{ run: RunCommand }>> = {
  play: () => import('./commands/play.js'),
  host: () => import('./commands/host.js'),
  join: () => import('./commands/join.js'),
  serve: () => import('./commands/serve.js'),
  list: () => import('./commands/list.js'),
  rules: () => import('./commands/rules.js'),
  board: () => import('./commands/board.js'),
  print: () => import('./commands/print.js'),
  check: () => import('./commands/check.js'),
  new: () => import('./commands/new.js'),
  import: () => import('./commands/import.js'),
  export: () => import('./commands/export.js'),
  studio: () => import('./commands/studio.js'),
  resume: () => import('./commands/resume.js'),
  replay: () => import('./commands/replay.js'),
  results: () => import('./commands/results.js'),
  tour: () => import('./commands/tour.js'),
  simulate: () => import('./commands/simulate.js'),
  balance: () => import('./commands/balance.js'),
  solve: () => import('./commands/solve.js'),
};

let owesFiles = false;

function declare(command: Command, entry: CommandEntry): void {
  for (const flag of entry.flags()) command.addOption(flag);
  command
    .description(entry.summary)
    .addHelpText(
      'after',
      `\nExamples:\n${entry.examples.map((example) => `  ${programName()} ${example}`.trimEnd()).join('\n')}`,
    )
    .action(async () => {
      const { run } = await LOAD[entry.name]();
      const flags = command.opts<Flags>();
      owesFiles = [flags.save, flags.out, flags.svg, flags.yaml, flags.csv, flags.html, flags.pdf].some(Boolean);
      // A table goes on for its guests, though only its link was read.
      owesFiles ||= entry.name === 'host';
      await run(command.args, flags);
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
  const program = new Command(programName())
    .version(version)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .showHelpAfterError('Add --help to see the commands and their flags.')
    .configureOutput({ outputError: (message, write) => write(printableLines(withCure(message))) });
  declare(program.argument(PLAY.operands), PLAY);
  // Declaring them all takes as long as drawing a board.
  const words = process.argv.slice(2);
  const wantsHelp = words.some((word) => /^(help|--help|-\w*h\w*)$/.test(word));
  for (const entry of COMMANDS.filter(({ name }) => wantsHelp || words.includes(name)))
    declare(program.command(`${entry.name} ${entry.operands}`.trim()), entry);
  program.hook('preSubcommand', (_program, command) => {
    // Commander would take these as the flags of playing, and the command would never see them.
    const early = program.options.find((flag) => program.getOptionValueSource(flag.attributeName()) === 'cli');
    if (early)
      program.error(
        `error: write ${early.long} after the command, as in: ${programName()} ${command.name()} … ${early.long}`,
      );
  });
  await program.parseAsync();
}

// A reader that has seen enough, such as `head`, is no failure. Only files that were asked for are still worth the work.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  if (error.code !== 'EPIPE' || !owesFiles) process.exit();
});

// The work goes on without its notices.
process.stderr.on('error', () => {});

main().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else reportFailure(error);
});
