import { type Browser, type LaunchOptions, launch } from 'puppeteer-core';
import { programPath, QUIET_ENV } from '../../scripts/programs.ts';

/** Only a hang should reach this, however busy the machine is. */
export const PATIENCE_MS = 240_000;

/** Neither browser may make background requests or look up a name. */
const OPTIONS = {
  chromium: {
    browser: 'chrome',
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // Chromium will not start as root with its sandbox.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  },
  firefox: {
    browser: 'firefox',
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.proxy.type': 0,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'toolkit.telemetry.enabled': false,
      'dom.push.connection.enabled': false,
    },
  },
} satisfies Record<string, LaunchOptions>;

export function openBrowser(name: keyof typeof OPTIONS): Promise<Browser> {
  const patience = { timeout: PATIENCE_MS, protocolTimeout: PATIENCE_MS };
  return launch({ ...OPTIONS[name], ...patience, executablePath: programPath(name), env: QUIET_ENV });
}
