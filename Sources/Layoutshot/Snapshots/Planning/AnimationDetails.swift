/// Describes each element of an animation as it first appears, until an update gives the index paths another meaning.
struct AnimationDetails {
    private(set) var details: ScreenDetails?
    private let withViews: Bool
    private let isIgnored: (ElementID) -> Bool
    private var opening: LaidOutScene?

    init(withViews: Bool, isIgnored: @escaping (ElementID) -> Bool) {
        self.withViews = withViews
        self.isIgnored = isIgnored
    }

    /// Frames come in order, starting with 0.
    mutating func add(frame index: Int, of playback: Playback) throws {
        guard index == 0 || opening != nil else { return }
        guard let (laidOut, screen, selection) = try playback.steadyState(at: index), index == 0 || laidOut === opening
        else {
            opening = nil
            return
        }
        var found: ScreenDetails = try details ?? laidOut.details(of: screen, withViews: withViews, ignoring: isIgnored)
        try laidOut.add(screen, to: &found, withViews: withViews, selection: selection, ignoring: isIgnored)
        found.frameCount = index + 1
        details = found
        opening = laidOut
    }
}
