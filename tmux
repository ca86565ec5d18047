Traceback (most recent call last):
  File "/work/tmux/scripts/prove-tmux.py", line 200, in <module>
    slowly(*sys.argv[2:])
  File "/work/tmux/scripts/prove-tmux.py", line 177, in slowly
    pty.spawn(command, read)
  File "/root/.pyenv/versions/3.11.7/lib/python3.11/pty.py", line 201, in spawn
    os.execlp(argv[0], *argv)
  File "<frozen os>", line 557, in execlp
  File "<frozen os>", line 574, in execvp
  File "<frozen os>", line 616, in _execvpe
  File "<frozen os>", line 607, in _execvpe
FileNotFoundError: [Errno 2] No such file or directory
