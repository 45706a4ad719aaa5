import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AS_OTHER, columnsOfSheets } from '~/domain/transfer/imports/map-columns';
import { Button } from '~/ui/kit/button';
import { SelectField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Table } from '~/ui/kit/table';
import { OfficeSection } from '~/ui/staff/office-section';
import { EncodingField, type StepProps } from './import-parts';

const READINGS = { decimalMark: ['point', 'comma'], dateOrder: ['day-first', 'month-first'] } as const;

export function MappingStep(step: StepProps): ReactNode {
  const { run, kind, targets, takesOtherColumns, send, isBusy } = step;
  const { t } = useTranslation();
  const [choices, setChoices] = useState(run.choices);
  const { sheet, columns, preset, decimalMark, dateOrder } = choices;
  const mapped = Object.values(columns);
  const options = [...new Set([...targets, ...Object.values(run.choices.columns)])].filter(
    (one) => one && one !== AS_OTHER,
  );
  const isRepeated = (target = ''): boolean =>
    options.includes(target) && mapped.indexOf(target) < mapped.lastIndexOf(target);

  const sheets = run.sheets.map(({ name = '', rowCount }) => ({
    value: name,
    label: t('staff.imports.sheetRows', { name, count: rowCount }),
  }));

  return (
    <>
      <div className="office-fields">
        {sheets.length > 1 && (
          <SelectField
            name="sheet"
            label={t('staff.imports.sheet')}
            placeholder={t('staff.imports.allSheets')}
            options={sheets}
            value={sheet ?? ''}
            onChange={({ target }) => send({ intent: 'sheet', sheet: target.value })}
          />
        )}
        {run.sheets[0]?.name === undefined && <EncodingField {...step} />}
        {kind.asksFor?.map((name) => (
          <SelectField
            key={name}
            name={name}
            label={t(`staff.imports.${name}`)}
            placeholder={t('staff.imports.automatic')}
            options={READINGS[name].map((value) => ({ value, label: t(`staff.imports.readings.${value}`) }))}
            value={choices[name] ?? ''}
            onChange={({ target }) => setChoices({ ...choices, [name]: target.value })}
          />
        ))}
      </div>
      {preset ? (
        <FlashMessage>{t('staff.imports.preset', { name: preset })}</FlashMessage>
      ) : (
        <OfficeSection title={t('staff.imports.columns')}>
          <p className="muted">{t(run.isRemembered ? 'staff.imports.remembered' : 'staff.imports.proposed')}</p>
          <Table label={t('staff.imports.columns')} stacked className="office-table">
            <thead>
              <tr>
                <th scope="col">{t('staff.imports.inFile')}</th>
                <th scope="col">{t('staff.imports.samples')}</th>
                <th scope="col">{t('staff.imports.becomes')}</th>
              </tr>
            </thead>
            <tbody>
              {columnsOfSheets(run.sheets, sheet).map(({ heading, samples }) => (
                <tr key={heading}>
                  <th scope="row">{heading}</th>
                  <td className="muted">{samples.join(' · ')}</td>
                  <td>
                    <select
                      className="control"
                      aria-label={t('staff.imports.becomesOf', { name: heading })}
                      aria-invalid={isRepeated(columns[heading]) || undefined}
                      value={columns[heading]}
                      onChange={({ target }) =>
                        setChoices({ ...choices, columns: { ...columns, [heading]: target.value } })
                      }
                    >
                      <option value="">{t('staff.imports.leaveOut')}</option>
                      {takesOtherColumns && <option value={AS_OTHER}>{t('staff.imports.asSpecification')}</option>}
                      {options.map((target) => (
                        <option key={target}>{target}</option>
                      ))}
                    </select>
                    {isRepeated(columns[heading]) && <p className="field__error">{t('staff.imports.repeated')}</p>}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </OfficeSection>
      )}
      <div className="cluster">
        <Button busy={isBusy} onClick={() => send({ intent: 'preview', columns, decimalMark, dateOrder })}>
          {t('staff.imports.showPreview')}
        </Button>
      </div>
    </>
  );
}
