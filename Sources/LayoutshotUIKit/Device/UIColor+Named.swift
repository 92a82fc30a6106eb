extension UIColor {
    /// Asset catalogues are not read, so this is grey, with a warning.
    public convenience init?(named name: String) {
        Host.current.warnOfNoEffect("UIColor(named: \"\(name)\")", hint: "asset catalogues are not read, so it is grey")
        self.init(lowered: .systemGray)
    }
}
