"""Every kind of request, by subject.

The window imports these modules, so each imports models, lexicons and memories only inside its functions, and returns
only types that need none of them.
"""
