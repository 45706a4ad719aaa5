/** Text that holds a `Value` as JSON. */
export type Json<Value> = string & { readonly holds?: Value };

export function toJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value);
}

export function fromJson<Value>(text: Json<Value>): Value {
  return JSON.parse(text) as Value;
}

const ROWS_PER_STATEMENT = 500;

/** Both engines limit the parameters of one statement, and neither takes an empty list. */
export function* batchesOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}
