export * from './channels';
export * from './depth';
export * from './orientation';
export * from './rows';
