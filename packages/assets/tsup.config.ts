import { library } from '../../tsup.base.ts';

export default library({ platform: 'node', removeNodeProtocol: false });
