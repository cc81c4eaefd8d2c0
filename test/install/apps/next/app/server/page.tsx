import { Hyperspace } from 'fx-elements/react';

export default function ServerComponent() {
  return <Hyperspace colors={['gold']} />;
}
