import { gateVerdict, resultVerdict } from '#design/contracts';
import { cpuBound, heavy, type Action, type Settings } from '#engine/runtime';
import { checkPrompt } from '../gates/prompt/check-prompt.js';
import { checkResult } from '../gates/result/check-result.js';
import { resultInspectors } from '../gates/result/inspectors.js';

export function evaluatorActions(settings: Settings): Action[] {
  return [
    cpuBound({ ...checkPrompt, output: gateVerdict }),
    heavy({ ...checkResult(resultInspectors(settings)), output: resultVerdict }),
  ];
}

export { gatesFile } from '../gates/gates-config.js';
