"""The work of a spawned process, in a module that is quick to import."""


def say_ready_and_wait(pipe):
    pipe.send_bytes(b"ready")
    pipe.recv_bytes()
