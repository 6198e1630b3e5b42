export default {
  testDir: ".",
  testMatch: "*.spec.js",
  outputDir: "../../build/playwright",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  use: { launchOptions: { executablePath: process.env.CHROMIUM }, viewport: { width: 1280, height: 800 } },
};
