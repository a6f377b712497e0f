// Safari's engine, as WebKitGTK. Its driver starts the MiniBrowser that comes with it, which needs a display.

import { Capabilities, WebDriver } from "selenium-webdriver";
import http from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

export async function launch() {
  const port = await findFreePort();
  const service = new remote.DriverService("WebKitWebDriver", { loopback: true, port, args: [`--port=${port}`] });
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  const driver = WebDriver.createSession(executor, new Capabilities(), () => service.kill());
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return driver;
}
