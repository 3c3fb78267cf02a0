# For USING jruby, on Pig's own engine.

require "pigudf"

class Initials < PigUdf
  outputSchema "initials:chararray"
  def initials(name)
    name&.split&.map { |word| word[0].upcase }&.join
  end
end
