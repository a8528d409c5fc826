import { commands } from 'vitest/browser';

// Chromium holds a file descriptor for each module of a finished test file until it collects
// garbage. Over a long run they reach the system's limit, and the page crashes.
await commands.collectGarbage();
