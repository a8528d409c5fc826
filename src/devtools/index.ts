'use client';

export { InputInspector, type InputInspectorProps } from './input-inspector.js';
