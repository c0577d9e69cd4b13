// The scripted chatbot, as a promptfoo provider.
const cases = require("./script.json");

module.exports = class Scripted {
  constructor(options) {
    this.asked = {};
    this.config = options.config || {};
  }

  id() {
    return "scripted";
  }

  async callApi(prompt) {
    const found = cases.find((entry) => prompt.includes(entry.question));
    this.asked[prompt] = (this.asked[prompt] ?? (this.config.first || 0) - 1) + 1;
    const output = found.replies[this.asked[prompt]];
    return output ? { output, metadata: { contexts: found.chunks } } : { error: "The chatbot timed out" };
  }
};
