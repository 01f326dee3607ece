import type { ComponentType } from 'react';
import type { CatalogView } from '#design/contracts';
import type { QuestionOption } from '#engine/contracts';
import { LetteringForm } from './lettering-form.js';
import {
  CharacterPicker,
  ComplexityPicker,
  OptionList,
  ProductGrid,
  RatioPicker,
  StylePicker,
} from './pickers.js';
import { UploadZone } from './upload-zone.js';
import './selectors.css';

export interface SelectorProps {
  options: QuestionOption[];
  /** What samples should show, where that is known. */
  subject?: string | undefined;
  onPick: (value: string | string[], label: string) => void;
}

export interface SelectorEntry {
  id: string;
  label: string;
  /** The field of `context` that it fills. */
  field: string;
  /** Where its options come from when no question brings them. */
  list?: keyof CatalogView;
  Selector: ComponentType<SelectorProps>;
}

export const SELECTORS: SelectorEntry[] = [
  {
    id: 'product_category',
    label: 'Product',
    field: 'product_type',
    list: 'products',
    Selector: ProductGrid,
  },
  { id: 'aesthetic_style', label: 'Style', field: 'style', list: 'styles', Selector: StylePicker },
  { id: 'aspect_ratio', label: 'Shape', field: 'dimensions', list: 'ratios', Selector: RatioPicker },
  {
    id: 'system_character',
    label: 'Character',
    field: 'character',
    list: 'characters',
    Selector: CharacterPicker,
  },
  { id: 'reference_image', label: 'Picture', field: 'reference_image', Selector: UploadZone },
  { id: 'text_in_image', label: 'Lettering', field: 'text_content', Selector: LetteringForm },
  {
    id: 'generation_mode',
    label: 'Effort',
    field: 'complexity',
    list: 'complexities',
    Selector: ComplexityPicker,
  },
];

/** A question that names no selector, or one unknown here, gets a plain list of its options. */
export const selectorFor = (id: string | null): Pick<SelectorEntry, 'Selector'> =>
  SELECTORS.find((entry) => entry.id === id) ?? { Selector: OptionList };
