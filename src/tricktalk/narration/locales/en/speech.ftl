# Why there is no speech, and the way out. Program names, commands and SPEECHD_ADDRESS stay as they are.

speech-no-reader = No screen reader is taking speech. Start NVDA, JAWS or VoiceOver, or turn on the system voice in the options. With Narrator, use the text view.
speech-no-voice = No screen reader is taking speech, and the system has no voice. Start a screen reader, or add a voice in the system's speech settings.
speech-no-language = The system has no voice for this language. Add one in the system's speech settings, or start a screen reader.
speech-not-installed = Speech Dispatcher is not installed. Install the packages speech-dispatcher and speech-dispatcher-espeak-ng.
speech-no-server = Speech Dispatcher is not running. Start it with the command speech-dispatcher.
speech-no-synthesiser = Speech Dispatcher has no synthesiser. Install the package speech-dispatcher-espeak-ng, then restart Speech Dispatcher.
speech-bad-address = SPEECHD_ADDRESS is not a speech server's address: { $address }. Correct it or unset it.
# $name is a screen reader or a speech server, such as NVDA.
speech-stalled = { $name } is not answering. Restart it.
speech-slow = Speech did not start in time. Run tricktalk doctor to find out why.
speech-voiceover-refused = VoiceOver refuses to speak for this program. In VoiceOver Utility, under General, allow VoiceOver to be controlled with AppleScript.
# $reason is the system's own error text, in English.
speech-failed = Speech failed: { $reason }. Restart your screen reader, or run tricktalk doctor.
speech-nvda-refuses = NVDA takes no speech while Windows shows a secure screen, such as the lock screen. Speech comes back when that closes.
