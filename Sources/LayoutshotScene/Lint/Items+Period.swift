extension Items {
    /// After how many items the records repeat; the count when they never do.
    package var period: Int { max(1, runs == nil ? pattern.count : count) }

    /// The first `length` items; all of them once they have been edited.
    package func shortened(to length: Int) -> Items {
        runs == nil && length < count ? Items(cycle: Array(pattern.prefix(length)), count: length) : self
    }
}
