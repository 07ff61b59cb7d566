export default function createPyodideModule(settings: object): Promise<unknown>;
