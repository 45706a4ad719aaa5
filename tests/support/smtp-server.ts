import { once } from 'node:events';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export interface Delivery {
  readonly recipients: string[];
  readonly mail: ParsedMail;
}

/** A real SMTP server on loopback. It knows no one called `nobody`. */
export async function startSmtpServer(port: number) {
  const deliveries: Delivery[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _session, done) =>
      done(
        address.startsWith('nobody@')
          ? Object.assign(new Error('5.1.1 No such user'), { responseCode: 550 })
          : undefined,
      ),
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail: ParsedMail) => {
        deliveries.push({ recipients: envelope.rcptTo.map(({ address }) => address), mail });
        done();
      }, done);
    },
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { deliveries, stop: () => new Promise<void>((resolve) => server.close(resolve)) };
}
