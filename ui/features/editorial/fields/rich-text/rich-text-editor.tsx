import { EditorContent, useEditor } from '@tiptap/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RichText } from '~/domain/content/blocks/rich-text';
import { isSame } from '~/domain/editorial/fields/editor-fields';
import type { Image } from '~/domain/media/image';
import { imageOf } from '~/domain/media/media-items';
import { directionOf } from '~/domain/shared/language';
import type { Link } from '~/domain/sites/addresses/link';
import { Button } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { MediaPicker } from '~/ui/staff/media/media-picker';
import { useFormSetting } from '../form-setting';
import { LinkDialog } from '../link-dialog';
import { PageParametersField } from '../page-parameters-field';
import { useWords } from '../use-words';
import { cleanPaste } from './clean-paste';
import { documentOf, richTextOf } from './documents';
import { EXTENSIONS } from './extensions';
import { TableTools, Toolbar } from './toolbar';
import './rich-text-editor.css';

interface RichTextEditorProps {
  readonly label: string;
  readonly value: RichText;
  readonly onChange: (value: RichText) => void;
}

const asEdited = (text: RichText): RichText => richTextOf(documentOf(text));

export default function RichTextEditor({ label, value, onChange }: RichTextEditorProps): ReactNode {
  const { t } = useTranslation();
  const [{ language, isReadOnly }, words] = [useFormSetting(), useWords()];
  const [picking, setPicking] = useState<'link' | 'picture'>();
  const [options] = useState(() => ({
    content: documentOf(value),
    editorProps: {
      transformPastedHTML: cleanPaste,
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': label,
        lang: language,
        dir: directionOf(language),
      },
    },
  }));
  // The library also reports changes that the stored tree has no words for, and those must alter nothing.
  const shown = useRef(asEdited(value));

  const editor = useEditor({
    ...options,
    extensions: EXTENSIONS,
    editable: !isReadOnly,
    shouldRerenderOnTransaction: true,
    onUpdate({ editor: changed }) {
      const text = richTextOf(changed.getJSON());
      if (isSame(text, shown.current)) return;
      shown.current = text;
      onChange(text);
    },
  });

  // For an undo, a restored version, or somebody else's change.
  useEffect(() => {
    if (editor.isDestroyed || value === shown.current || isSame(asEdited(value), shown.current)) return;
    shown.current = asEdited(value);
    const { from } = editor.state.selection;
    editor
      .chain()
      .setMeta('addToHistory', false)
      .setContent(documentOf(value), { emitUpdate: false })
      .setTextSelection(from)
      .run();
  }, [editor, value]);

  const link = (editor.getAttributes('link')['link'] ?? editor.getAttributes('namedLink')['link']) as Link | undefined;
  const image = editor.getAttributes('picture')['image'] as Image | undefined;

  /** Leaves the focus in the field that is being typed in. */
  function changeLink(changed: Link): void {
    const { from } = editor.state.selection;
    const [chain, attrs] = [editor.chain(), { link: changed }];
    if (editor.isActive('namedLink')) chain.updateAttributes('namedLink', attrs).setNodeSelection(from).run();
    else chain.extendMarkRange('link').setMark('link', attrs).run();
  }

  function putLink(picked: Link, text: string): void {
    setPicking(undefined);
    const [chain, attrs] = [editor.chain().focus(), { link: picked }];
    if (editor.isActive('namedLink')) chain.updateAttributes('namedLink', attrs).run();
    else if (link || !editor.state.selection.empty) chain.extendMarkRange('link').setMark('link', attrs).run();
    else chain.insertContent({ type: 'text', text, marks: [{ type: 'link', attrs }] }).run();
  }

  return (
    <div className="rich-editor">
      <Toolbar editor={editor} onPick={setPicking} />
      <EditorContent editor={editor} />
      <div className="rich-editor__context">
        {link && (
          <>
            <span>→ {words.destination(link)}</span>
            <Button
              small
              variant="quiet"
              onClick={() => editor.chain().focus().extendMarkRange('link').unsetMark('link').run()}
            >
              {t('staff.fields.rich.unlink')}
            </Button>
          </>
        )}
        {link?.kind === 'page' && <PageParametersField link={link} onChange={changeLink} />}
        {image && (
          <TextField
            name="alt"
            label={t('staff.media.alt')}
            value={image.alt}
            onChange={({ target }) => {
              const { from } = editor.state.selection;
              editor
                .chain()
                .updateAttributes('picture', { image: { ...image, alt: target.value } })
                .setNodeSelection(from)
                .run();
            }}
          />
        )}
        {editor.isActive('table') && <TableTools editor={editor} />}
      </div>
      {picking === 'link' && <LinkDialog link={link} onPick={putLink} onClose={() => setPicking(undefined)} />}
      {picking === 'picture' && (
        <MediaPicker
          kind="picture"
          onClose={() => setPicking(undefined)}
          onPick={(item) => {
            setPicking(undefined);
            editor
              .chain()
              .focus()
              .insertContent({ type: 'picture', attrs: { image: imageOf(item, language) } })
              .run();
          }}
        />
      )}
    </div>
  );
}
