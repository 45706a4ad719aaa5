import { handle } from './page-events';

export function playVideosWhenAsked(): void {
  handle('click', '[data-player]', ({ dataset, parentElement }, event) => {
    event.preventDefault();
    const player = Object.assign(document.createElement('iframe'), {
      className: 'video',
      src: dataset['player'],
      title: dataset['title'],
      allow: 'autoplay; fullscreen',
      referrerPolicy: 'strict-origin-when-cross-origin',
    });
    parentElement?.replaceChildren(player);
    player.focus();
  });
}
