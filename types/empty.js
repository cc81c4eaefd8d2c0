// The files beside this one hold only types. This is what importing one of them loads.
export {};
