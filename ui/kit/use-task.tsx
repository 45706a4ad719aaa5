import { useState, type ReactNode } from 'react';
import { FlashMessage } from './flash-message';
import type { Notice } from './reply';

export interface DialogExit {
  readonly onClose: () => void;
  readonly onDone: (notice: Notice) => void;
}

export interface TaskState<Task> {
  /** What the open dialog is about. */
  readonly task?: Task;
  readonly start: (task: Task) => void;
  readonly exit: DialogExit;
  /** Says how the last one ended. */
  readonly flash: ReactNode;
}

/** A screen's one dialog. A task keeps the record as it was when the dialog opened, and so the version to send. */
export function useTask<Task>(): TaskState<Task> {
  const [task, setTask] = useState<Task>();
  const [notice, setNotice] = useState<Notice>();
  return {
    task,
    start(next) {
      setNotice(undefined);
      setTask(next);
    },
    exit: {
      onClose: () => setTask(undefined),
      onDone(outcome) {
        setTask(undefined);
        setNotice(outcome);
      },
    },
    flash: notice && (
      <FlashMessage type={notice.isWarning ? 'warning' : 'success'} floating={!notice.isWarning}>
        {notice.text}
      </FlashMessage>
    ),
  };
}
