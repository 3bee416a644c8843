// The parts from which the screens are laid out.
import { type ReactNode, useId } from "react";

/** A box with a heading. */
export function Panel({ title, children }: { title: string; children: ReactNode }): JSX.Element {
  const id = useId();
  return (
    <section className="box" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}

/** A screen with its title, and any buttons beside that. */
export function ScreenLayout({
  title,
  buttons,
  children,
}: {
  title: string;
  buttons?: ReactNode;
  children: ReactNode;
}): JSX.Element {
  return (
    <main className="page wide">
      <div className="title-row">
        <h2 className="title">{title}</h2>
        {buttons}
      </div>
      {children}
    </main>
  );
}

/** A few words with a coloured dot before them. */
export function Indicator({
  tone,
  children,
}: {
  tone: "good" | "idle" | "none" | "bad";
  children: ReactNode;
}): JSX.Element {
  return <span className={`indicator ${tone}`}>{children}</span>;
}

export function NewTabLink({
  href,
  className,
  children = href,
}: {
  href: string;
  className?: string;
  children?: ReactNode;
}): JSX.Element {
  return (
    <a href={href} className={className} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** Shows an SVG file that the server has drawn. */
export function SvgImage({
  svg,
  alt,
  className,
}: {
  svg: string;
  alt: string;
  className: string;
}): JSX.Element {
  const file = svg.replace(/^<svg (?!xmlns)/, '<svg xmlns="http://www.w3.org/2000/svg" ');
  return (
    <img className={className} alt={alt} src={`data:image/svg+xml,${encodeURIComponent(file)}`} />
  );
}
