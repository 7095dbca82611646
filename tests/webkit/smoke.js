// WebKitGTK, through its WebDriver. It needs a display, which scripts/test gives it.
import { Builder, By, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { testMainJobs } from "../site/support/main-jobs.js";

const PATIENCE_MS = 60_000;

testMainJobs(async () => {
  const port = await findFreePort();
  const service = new DriverService(process.env.WEBKIT_DRIVER, { port, args: [`--port=${port}`], loopback: true });
  const driver = await new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().window().setRect({ width: 1366, height: 900 });
  const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE_MS, undefined, 50);
  // By the pointer, since the driver's own click refuses a picture that lies under another.
  const click = async (locator) => driver.actions().move({ origin: await find(locator), duration: 0 }).press().release().perform();
  return {
    // This driver has no console to read. A panic shows as an alert, which each test looks for.
    errors: [],
    go: (address) => driver.get(address),
    find: (selector) => find(By.css(selector)),
    click: (selector) => click(By.css(selector)),
    press: (name) => click(By.xpath(`//button[normalize-space()="${name}"]`)),
    evaluate: (script) => driver.executeScript(script),
    waitFor: (condition) => driver.wait(() => driver.executeScript(condition), PATIENCE_MS),
    close: () => driver.quit().finally(() => service.kill()),
  };
});
