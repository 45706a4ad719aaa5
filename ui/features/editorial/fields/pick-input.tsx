import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '~/ui/kit/dialog';
import { ChoiceSearch } from './choice-search';
import type { FieldProps } from './form-setting';
import { Grouped } from './frames';
import { Picked } from './picked';
import { useWords } from './use-words';

export function PickInput(props: FieldProps<'pick' | 'file'>): ReactNode {
  const { t } = useTranslation();
  const source = props.field.kind === 'pick' ? props.field.source : 'file';
  const title = t(`staff.fields.choose.${source}`);
  return (
    <Grouped {...props}>
      <Picked
        {...props}
        words={useWords().of(props.field, props.value)}
        chooseLabel={title}
        dialog={(close) => (
          <Dialog className="choice-dialog" title={title} onClose={close}>
            <div className="stack">
              <ChoiceSearch
                source={source}
                onPick={({ value }) => {
                  close();
                  props.onChange(value);
                }}
              />
            </div>
          </Dialog>
        )}
      />
    </Grouped>
  );
}
