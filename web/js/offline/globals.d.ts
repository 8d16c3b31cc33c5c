declare const FILES: Record<string, string>;
declare const VERSION: string;
