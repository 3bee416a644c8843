# Runs aiosmtpd on a free port of loopback. It prints the port, and then each message, as JSON.
import asyncio
import email
import email.policy
import json

from aiosmtpd.smtp import SMTP


class Printer:
    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.strict)
        fields = {"to": envelope.rcpt_tos, "subject": message["Subject"]}
        print(json.dumps({**fields, "body": message.get_content()}))
        return "250 OK"


async def serve():
    server = await asyncio.get_running_loop().create_server(
        lambda: SMTP(Printer(), hostname="localhost"), "127.0.0.1", 0
    )
    print(server.sockets[0].getsockname()[1])
    await server.serve_forever()


asyncio.run(serve())
