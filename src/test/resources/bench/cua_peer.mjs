// Times cua-driver, in process. Reads a tool's name and its JSON arguments; prints the milliseconds and the result.
import { createInterface } from 'node:readline';
import { CuaDriver } from '@trycua/cua-driver';

const driver = CuaDriver.create(undefined);
for await (const line of createInterface({ input: process.stdin })) {
  const [, name, json] = /^(\S+) (.*)$/.exec(line);
  const start = performance.now();
  const { text, structuredJson, isError } = await driver.callTool(name, json);
  const ms = performance.now() - start;
  console.log(JSON.stringify({ ms, text, isError, result: structuredJson ? JSON.parse(structuredJson) : null }));
}
