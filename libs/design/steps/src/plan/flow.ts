import { COMPOSER, TYPESETTER, type Design, type GenerationPlan } from '#design/contracts';

export interface Flow {
  genflow: GenerationPlan['genflow'];
  stages: GenerationPlan['pipeline']['stages'];
  rationale: string;
  triggeredBy: string[];
}

export interface FlowInputs {
  design: Design;
  triggers: string[];
  isPhoto: boolean;
  modelId: string;
  /** The refining model, where one is configured and usable. */
  refinerId: string | undefined;
}

/** Lettering always takes two stages. Other demanding work does when there is a model to refine it. */
export function chooseFlow({ design, triggers, isPhoto, modelId, refinerId }: FlowInputs): Flow {
  const draw = { purpose: 'draw', model_id: modelId } as const;
  // A provider would turn the composer's vectors into pixels, and charge for it.
  const refiner = modelId === COMPOSER ? undefined : refinerId;
  const dual = (flow_name: string, second: Flow['stages'][number], rationale: string): Flow => ({
    genflow: { flow_type: 'dual', flow_name },
    stages: [draw, second],
    rationale,
    triggeredBy: triggers,
  });

  if (design.text_content.length > 0) {
    const second =
      refiner === undefined
        ? ({ purpose: 'letter', model_id: TYPESETTER } as const)
        : ({ purpose: 'refine', model_id: refiner } as const);
    return dual(
      'layout_poster',
      second,
      `The design has lettering, which ${second.model_id} adds in a second stage.`,
    );
  }
  if (refiner !== undefined && triggers.length > 0 && design.complexity !== 'simple') {
    const second = { purpose: 'refine', model_id: refiner } as const;
    return dual(
      isPhoto ? 'photorealistic' : 'creative_art',
      second,
      `${refiner} refines it, for: ${triggers.join(', ')}.`,
    );
  }
  return {
    genflow: {
      flow_type: 'single',
      flow_name: design.complexity === 'complex' ? 'single_quality' : 'single_standard',
    },
    stages: [draw],
    rationale:
      triggers.length > 0
        ? 'There is no lettering, and no second stage to refine it.'
        : 'Nothing calls for a second stage.',
    triggeredBy: [],
  };
}
