import { execFileSync } from "node:child_process";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";

export function launch({ resistFingerprinting = false } = {}) {
  // With both paths given, Selenium downloads nothing.
  const service = new firefox.ServiceBuilder(execFileSync("which", ["geckodriver"], { encoding: "utf8" }).trim());
  const options = new firefox.Options().setBinary(process.env.FIREFOX).addArguments("-headless");
  options.setPreference("privacy.resistFingerprinting", resistFingerprinting);
  return new Builder().forBrowser("firefox").setFirefoxService(service).setFirefoxOptions(options).build();
}
