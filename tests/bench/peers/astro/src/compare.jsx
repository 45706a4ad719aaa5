import { useState } from 'react';

export function Compare({ name }) {
  const [isPressed, setPressed] = useState(false);
  return (
    <button type="button" className="button" aria-pressed={isPressed} onClick={() => setPressed(!isPressed)}>
      Compare <span className="visually-hidden">{name}</span>
    </button>
  );
}
