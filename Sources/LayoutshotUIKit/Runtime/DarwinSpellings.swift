import Foundation

// Not for apps to call. On macOS the system has functions that differ from ours only in their types, so a call could
// mean either. There the build plugin writes these in their place.

extension String {
    public init(
        _localized value: _LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        self.init(localized: value, table: table, locale: locale)
    }

    public init(
        _localized key: StaticString, defaultValue: _LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale? = nil, comment: StaticString? = nil
    ) {
        self.init(localized: key, defaultValue: defaultValue, table: table, locale: locale)
    }

    @_disfavoredOverload
    public init(_localized resource: LocalizedStringResource) { self.init(localized: resource) }
}

extension CGColorSpace {
    public static func _deviceRGB() -> CGColorSpace { CGColorSpaceCreateDeviceRGB() }
    public static func _deviceGray() -> CGColorSpace { CGColorSpaceCreateDeviceGray() }
}
