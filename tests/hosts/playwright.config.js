import config from "../browser/playwright.config.js";

export default { ...config, timeout: 600_000 };
