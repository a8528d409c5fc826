'use client';

export { InputInspector } from './input-inspector.js';
