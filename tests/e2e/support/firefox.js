import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDisplay } from "./window.js";

const PREFERENCES = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "devtools.console.stdout.content": true,
  "layout.frame_rate": 20,
  "media.peerconnection.ice.obfuscate_host_addresses": false,
  "network.dns.disabled": true,
  "network.manage-offline-status": false,
  "network.proxy.type": 0,
  "termsofuse.bypassNotification": true,
  "webgl.force-enabled": true,
};

/**
 * Opens `url` in a stock Firefox on a display of its own. Playwright cannot drive that Firefox, so a test
 * sees only its console, as the program's lines, and what it does on the network.
 */
export async function openFirefox(sealedHost, url) {
  const profile = sealedHost.folder();
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const display = await openDisplay(sealedHost, { width: 560, height: 560 });
  const firefox = sealedHost.start(
    process.env.FIREFOX ?? "firefox-esr",
    ["--no-remote", "--profile", profile, url],
    {
      env: {
        DISPLAY: display,
        HOME: profile,
        LP_NUM_THREADS: "1",
        MOZ_CRASHREPORTER_DISABLE: "1",
        MOZ_ENABLE_WAYLAND: "0",
      },
    },
  );
  return Object.assign(firefox, { display });
}
