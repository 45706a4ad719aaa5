import { useState } from 'react';

export function Gallery({ images }) {
  const [index, setIndex] = useState(0);
  return (
    <div className="gallery">
      <img className="gallery__stage" src={images[index].url} alt={images[index].alt} />
      <ul className="gallery__thumbnails">
        {images.map((image, position) => (
          <li key={image.url}>
            <button type="button" aria-current={position === index} onClick={() => setIndex(position)}>
              <img src={image.url} alt={image.alt} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
