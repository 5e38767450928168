export function FieldValue({ none = "empty", children }: { none?: string; children: string | null }) {
  return children === null ? (
    <span className="text-muted italic">{none}</span>
  ) : (
    <span className="tabular-nums">{children}</span>
  );
}
