export function FieldValue({ children }: { children: string | null }) {
  return children === null ? (
    <span className="text-muted italic">empty</span>
  ) : (
    <span className="tabular-nums">{children}</span>
  );
}
