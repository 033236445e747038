import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { listening, output, ROOT } from '../../scripts/programs.ts';
import { MODEL_NAMES } from '../../src/models/index.ts';
import { ridgescore, scratchFolder } from '../support/cli.ts';
import { sampleFiles } from '../support/files.ts';
import { describeWith, suiteFolder } from './needing.ts';

describeWith(['bun'], 'the kiosk executable, alone in a folder with an empty PATH', () => {
  const alone = { cwd: suiteFolder(), env: { PATH: '', DO_NOT_TRACK: '1' }, encoding: 'utf8', maxBuffer: 2 ** 26 };
  const executable = join(alone.cwd, 'ridgescore');
  const inputs = suiteFolder();

  beforeAll(async () => {
    output(process.execPath, ['scripts/kiosk.ts', executable]);
    for (const [name, bytes] of Object.entries(await sampleFiles())) writeFileSync(join(inputs, name), bytes);
  });

  it.each(MODEL_NAMES.filter((name) => !name.includes('-')))(
    'scores WSQ and every other format as the command does, with %s',
    (model) => {
      const args = [inputs, '--format', 'jsonl', '--model', model];
      const { status, stdout } = spawnSync(executable, args, alone);
      expect(stdout).toMatch(/wsq.*"score":\d+/);
      expect({ status, stdout }).toEqual({ status: 0, stdout: ridgescore(args).stdout });
    },
  );

  it('scores a batch on worker threads', () => {
    const input = `${join(ROOT, 'samples/good.png')}\n`.repeat(1500);
    const { stdout, stderr } = spawnSync(executable, ['--files-from', '-', '-j', '2', '--format', 'jsonl'], {
      ...alone,
      input,
    });
    // A worker that fails says so.
    expect(stderr).toBe('');
    expect(stdout.match(/"accept":true/g)).toHaveLength(1500);
  });

  it('trains a support vector machine', () => {
    const labels = { good: 'good', wet: 'medium', noisy: 'medium', dry: 'bad', partial: 'bad', 'off-centre': 'good' };
    const folder = scratchFolder();
    const rows = Object.entries(labels).map(([name, label]) => `${name}.png,${label}`);
    writeFileSync(join(folder, 'labels.csv'), ['image,label', ...rows].join('\n'));
    const args = ['train', 'labels.csv', '--images', join(ROOT, 'samples'), '--set', 'xie2010', '--folds', '0'];
    const { status, stderr } = spawnSync(executable, args, { ...alone, cwd: folder });
    expect(status, stderr).toBe(0);
    expect(JSON.parse(readFileSync(join(folder, 'model.json'), 'utf8')).classifier.type).toBe('svm');
  });

  it('answers a stream of frames as the command does', () => {
    const args = ['stream', '--raw', '64x64', '--ppi', '500', '--fps', '10', '--language', 'ar'];
    const input = Buffer.alloc(3 * 64 * 64);
    const { stdout } = spawnSync(executable, args, { ...alone, input });
    expect([stdout.match(/"waiting"/g).length, stdout]).toEqual([3, ridgescore(args, { input }).stdout]);
  });

  it('serves the page and the handler', async () => {
    const child = spawn(executable, ['serve', '--port', '0'], alone);
    onTestFinished(() => child.kill());
    const { url } = await listening(child, child.stdout);
    expect(await (await fetch(url)).text()).toContain('Will this fingerprint');
    expect(await (await fetch(`${url}worker.js`)).text()).toBe(readFileSync(join(ROOT, 'dist/demo/worker.js'), 'utf8'));
    const body = readFileSync(join(ROOT, 'samples/good.png'));
    expect(await (await fetch(`${url}assess`, { method: 'POST', body })).json()).toMatchObject({ accept: true });
  });
});

describeWith(['bun'], 'the kiosk executable for another system', () => {
  // The machine's number stands 4 bytes into a PE header, and 18 into an ELF one.
  it.each([
    ['windows-x64', 'ridgescore.exe', 0x8664, (bytes) => bytes.readUInt32LE(0x3c) + 4],
    ['linux-arm64', 'ridgescore', 0xb7, () => 18],
  ])('is built for %s, with the command inside', (target, name, machine, machineAt) => {
    const folder = scratchFolder();
    output(process.execPath, ['scripts/kiosk.ts', '--target', target, join(folder, 'ridgescore')]);
    const bytes = readFileSync(join(folder, name));
    expect([bytes.readUInt16LE(machineAt(bytes)), bytes.includes('Coloque el dedo')]).toEqual([machine, true]);
  });
});
