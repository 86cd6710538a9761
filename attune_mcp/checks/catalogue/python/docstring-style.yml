in: [python]
learn: false
subject: 'docstrings?'
detect:
  all: python.docstring_styles
has_examples: true
exceptions:
  public:
    words: public
  short:
    words: '(one|1)-?\s?liners?|single.line|(one|1).line'
sides:
  google:
    name: google-docstrings
    says: Use Google-style docstrings
    advice: Write its sections in Google style.
    words: ['google([- ](style|format|convention))?']
    example: |-
      def f(a):
          """Add.

          Args:
              a: The term.
          """
  numpy:
    name: numpy-docstrings
    says: Use NumPy-style docstrings
    advice: Write its sections in NumPy style.
    words: ['numpy(doc)?([- ](style|format|convention))?']
    example: |-
      def f(a):
          """Add.

          Parameters
          ----------
          a : int
          """
  sphinx:
    name: sphinx-docstrings
    says: Use Sphinx-style docstrings
    advice: Write its sections in Sphinx style.
    words: ['(sphinx|rest|restructuredtext)([- ](style|format))?']
    example: |-
      def f(a):
          """Add.

          :param a: The term.
          """
